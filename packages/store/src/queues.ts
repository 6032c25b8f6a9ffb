/** Makes the function that runs work after all earlier work of the same name has settled. */
export function createQueues(): <Result>(name: string, work: () => Promise<Result>) => Promise<Result> {
  const tails = new Map<string, Promise<unknown>>();
  return (name, work) => {
    // A tail rejects only in workerd, once the Worker's request that it belongs to has ended.
    const result = (tails.get(name) ?? Promise.resolve()).then(work, work);
    const leave = (): unknown => tails.get(name) === tail && tails.delete(name);
    const tail: Promise<unknown> = result.then(leave, leave);
    tails.set(name, tail);
    return result;
  };
}
