/** The message for each reason why a code does not open. */
export const CODE_FAULTS = {
  damaged: 'codeDamaged',
  invalid: 'codeDamaged',
  newer: 'codeNewer',
  'too-big': 'codeTooBig',
} as const;
