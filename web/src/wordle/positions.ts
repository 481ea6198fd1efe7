/** Seats the first `size` words. One that is already shown stays put, so that it can be tapped. */
export function keepPositions(shown: string[], words: string[], size: number): string[] {
  const wanted = words.slice(0, size);
  const newcomers = wanted.filter((word) => !shown.includes(word));
  const kept = shown.map((word) => (wanted.includes(word) ? word : newcomers.shift()));
  return [...kept.filter((word) => word !== undefined), ...newcomers];
}
