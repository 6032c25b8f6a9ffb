import { nearest } from '@oas/core';
import type { PageParameter } from '@oas/model';
import { isPagination, type SettingFault, settingFaults } from '../settings.ts';
import { type Extension, faultAt } from './extension.ts';

/** `x-oas-pagination` holds what the `pagination` option does. */
export const oas: Extension = (value, { action }) => {
  if (!isPagination(value)) return settingFaults(value);

  function check(key: string, parameter: PageParameter | undefined): SettingFault[] {
    if (!parameter) return [];
    if (parameter.in === 'body')
      return action.body ? [] : faultAt([key, 'in'], 'is body, but the operation takes none');
    const names = action.parameters.filter((own) => own.in === parameter.in).map(({ name }) => name);
    if (names.includes(parameter.name)) return [];
    const meant = nearest(parameter.name, names);
    const advice = meant ? `did you mean ${meant}?` : 'add it to the operation';
    return faultAt([key, 'name'], `is not a ${parameter.in} parameter of the operation; ${advice}`);
  }

  const faults = [...check('parameter', value.parameter), ...check('backParameter', value.backParameter)];
  return faults.length > 0 ? faults : value;
};
