const ANNOTATIONS = new Set(['title', 'description', 'default', 'deprecated', 'readOnly', 'writeOnly', 'xml']);

/** Whether a keyword refuses no value of the schema that it stands in. */
export const isAnnotation = (keyword: string): boolean => ANNOTATIONS.has(keyword);
