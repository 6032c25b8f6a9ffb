export { items, pages } from './pages.ts';
