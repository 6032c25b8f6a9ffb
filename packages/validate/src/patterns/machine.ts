/** One step of a match. It returns the next, true at the end, or undefined to backtrack. */
export type Step = (machine: Machine) => Step | true | undefined;

/** The steps that are left. */
export interface Budget {
  steps: number;
}

/** The most entries that the trail may hold: 64 MB, as in V8's own engine. */
const MAX_TRAIL = 4_000_000;

/** The state of a backtracking match. It is kept off the call stack, so a text may be long. */
export class Machine {
  readonly text: string;
  readonly budget: Budget;
  /** The counts of loops, and the ends of groups. */
  readonly registers: number[] = [];
  at = 0;
  /** The trail: each entry is a step that is left to try with its position, or a register with its old value. */
  readonly #undo: (Step | number)[] = [];
  readonly #values: number[] = [];

  constructor(text: string, budget: Budget) {
    this.text = text;
    this.budget = budget;
  }

  /** Leaves a step to be tried at a position, should the way ahead fail. */
  offer(step: Step, at = this.at): void {
    this.#record(step, at);
  }

  /** Sets a register until the match backtracks past here. */
  set(register: number, value: number): void {
    this.#record(register, this.get(register));
    this.registers[register] = value;
  }

  /** The value of a register, or -1. */
  get(register: number): number {
    return this.registers[register] ?? -1;
  }

  /** Whether these steps reach their end. Nothing backtracks into them afterwards. False once the budget is spent. */
  run(first: Step): boolean {
    const floor = this.#undo.length;
    let step: ReturnType<Step> = first;
    while (step !== true) {
      if (this.budget.steps-- <= 0 || (!step && this.#undo.length === floor)) return false;
      step = step ? step(this) : this.#backtrack();
    }
    const values = this.#values.splice(floor);
    for (const [index, entry] of this.#undo.splice(floor).entries()) {
      if (typeof entry === 'number') this.#record(entry, values[index] ?? -1);
    }
    return true;
  }

  #record(entry: Step | number, value: number): void {
    if (this.#undo.push(entry) > MAX_TRAIL) {
      if (this.text.length * 16 > MAX_TRAIL) throw new RangeError('the text is too long for this pattern');
      this.budget.steps = 0;
    }
    this.#values.push(value);
  }

  #backtrack(): Step | undefined {
    const entry = this.#undo.pop();
    const value = this.#values.pop() ?? -1;
    if (typeof entry === 'number') {
      this.registers[entry] = value;
      return undefined;
    }
    this.at = value;
    return entry;
  }
}
