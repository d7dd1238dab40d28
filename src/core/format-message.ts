/** Text with `{name}` placeholders, or one such text for each plural form of `{count}`. */
export type Message = string | ({ readonly other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Values = Readonly<Record<string, string | number>>;

export function formatMessage(message: Message, lang: string, values: Values = {}): string {
  const template =
    typeof message === 'object'
      ? (message[new Intl.PluralRules(lang).select(Number(values.count))] ?? message.other)
      : message;
  return String(template).replace(
    /{(\w+)}/g,
    (placeholder, name: string) => `${values[name] ?? placeholder}`,
  );
}
