export { type FetchedPage, type FetchPage, items, pages } from './pages.ts';
