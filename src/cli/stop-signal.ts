/** Taken at load, because the parent may be gone by the time that the service is open. */
const parent = process.ppid;

export function stopSignal(): Promise<void> {
  return new Promise((stop) => {
    // The handlers stay, because npm passes a Ctrl-C on to a process that the terminal has signalled already.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop());
    // npm signals only the shell that it started us with, and dash dies without telling us.
    if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== parent && stop(), 100).unref();
  });
}

/** An interrupted job may still be waiting for a network call. Once the data is closed, that must not delay the exit. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), 500).unref();
}
