/**
 * Arranges the first `size` words. A word that is already shown keeps its position, so that it can
 * be tapped.
 */
export function keepPositions(shown: string[], words: string[], size: number): string[] {
  const wanted = words.slice(0, size);
  const newcomers = wanted.filter((word) => !shown.includes(word));
  const kept = shown.map((word) => (wanted.includes(word) ? word : newcomers.shift()));
  return [...kept.filter((word) => word !== undefined), ...newcomers];
}
