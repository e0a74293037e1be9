/** Makes the engine's clock count this process's CPU time, so that a busy machine costs it nothing. */
export function useCpuClock(): void {
  performance.now = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}
