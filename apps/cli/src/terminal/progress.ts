/** Shows what a long command is doing. */
export interface Progress {
  show(text: string): void;
  stop(): void;
}

/** A spinner on a terminal, and nothing elsewhere. */
export async function startProgress(): Promise<Progress> {
  if (!process.stderr.isTTY) return { show() {}, stop() {} };
  const { default: createSpinner } = await import('yocto-spinner');
  // Its signal handlers would hold Ctrl-C back until a long synchronous stage ends.
  const spinner = createSpinner({ handleSignals: false }).start();
  return {
    show(text) {
      spinner.text = text;
    },
    stop: () => void spinner.stop(),
  };
}
