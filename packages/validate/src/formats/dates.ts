// RFC 3339, section 5.6. The `iso-` formats may leave out the offset.
import type { Format } from '../types.ts';

function isDate(text: string): boolean {
  // `Date` takes the 30th of February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

function isTime(text: string, needsOffset: boolean): boolean {
  const [, hour, minute, second, offset, sign = '+', hours = 0, minutes = 0] =
    /^([01]\d|2[0-3]):([0-5]\d):([0-5]\d|60)(?:\.\d+)?(z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)?$/i.exec(text) ?? [];
  if (!hour || (needsOffset && !offset)) return false;
  // A leap second ends a day in UTC.
  const inUtc = Number(hour) * 60 + Number(minute) - Number(sign + hours) * 60 - Number(sign + minutes);
  return second !== '60' || (inUtc + 1) % 1440 === 0;
}

const isDateTime = (text: string, needsOffset: boolean): boolean =>
  isDate(text.slice(0, 10)) && /[t\s]/i.test(text.charAt(10)) && isTime(text.slice(11), needsOffset);

/** As `2024-02-29`. */
export const dateFormat: Format = { formats: ['date'], holds: (value) => typeof value !== 'string' || isDate(value) };

/** As `12:00:00Z`. */
export const timeFormat: Format = {
  formats: ['time'],
  holds: (value) => typeof value !== 'string' || isTime(value, true),
};

/** As `2024-02-29T12:00:00Z`. */
export const dateTimeFormat: Format = {
  formats: ['date-time'],
  holds: (value) => typeof value !== 'string' || isDateTime(value, true),
};

/** As `12:00:00`. */
export const isoTimeFormat: Format = {
  formats: ['iso-time'],
  holds: (value) => typeof value !== 'string' || isTime(value, false),
};

/** As `2024-02-29T12:00:00`. */
export const isoDateTimeFormat: Format = {
  formats: ['iso-date-time'],
  holds: (value) => typeof value !== 'string' || isDateTime(value, false),
};

/** RFC 3339, appendix A, as `P1DT12H`. */
export const durationFormat: Format = {
  formats: ['duration'],
  holds: (value) =>
    typeof value !== 'string' ||
    /^P(?:\d+W|(?!$)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?!$)(?:\d+H)?(?:\d+M)?(?:\d+S)?)?)$/.test(value),
};
