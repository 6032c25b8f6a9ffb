// A program can hold several copies of a class, one in each connector. A brand lets `instanceof` know them all.

const keyOf = (name: string): symbol => Symbol.for(`oas.${name}`);

/** Marks an instance, in a way that no JSON can imitate and no copy of its fields shows. */
export function brand(instance: object, name: string): void {
  Object.defineProperty(instance, keyOf(name), { value: true });
}

/** Whether a value was marked with this name, by any copy of oas. */
export const hasBrand = (value: unknown, name: string): boolean =>
  typeof value === 'object' && value !== null && keyOf(name) in value;

/** What `instanceof` means by default. A user's subclass of a branded class keeps that meaning. */
export const descendsFrom = (value: unknown, type: { prototype: object }): boolean =>
  Object.prototype.isPrototypeOf.call(type.prototype, Object(value));
