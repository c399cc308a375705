/** Gives a function that says how many cores this process has used, on average, since this call. */
export function startCpuMeter(): () => number {
  const [startedMs, before] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / (performance.now() - startedMs);
  };
}
