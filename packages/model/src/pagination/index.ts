export { inferPagination, type PageInput } from './infer.ts';
export { type ListShape, type ReadShape, readListShape, type Shape } from './list-shape.ts';
