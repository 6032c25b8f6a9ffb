import type { Parameter, Schema } from '@oas/model';

/** Whether the caller must give a parameter. */
export const isRequired = ({ required, credential }: Parameter): boolean => Boolean(required) && !credential;

/** The schema of a parameter, wherever it stands. */
export const parameterSchema = ({ schema, content = {} }: Parameter): Schema =>
  schema ?? Object.values(content)[0]?.schema ?? true;
