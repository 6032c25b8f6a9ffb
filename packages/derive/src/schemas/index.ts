export { createSchemaTable, type SchemaTable } from './table.ts';
