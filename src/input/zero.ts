/** Turns −0 into 0. It would fail a deep comparison with 0, and does not survive JSON. */
export function withoutMinusZero(value: number): number {
  return value === 0 ? 0 : value;
}
