/** Shows that the guess in a row was refused. */
export function shake(row?: Element | null): void {
  if (!matchMedia('(prefers-reduced-motion)').matches)
    row?.animate({ translate: ['0', '-5px', '5px', '-3px', '3px', '0'] }, 300);
}
