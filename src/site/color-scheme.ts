/**
 * The `color-scheme` for a puzzle that names no theme. In a frame it is the host page's, as for a game placed
 * on that page. A host on another origin cannot be asked, and most pages are light.
 */
export function defaultColorScheme(): string {
  if (parent === window) return '';
  if (!frameElement) return 'light';
  const { colorScheme } = getComputedStyle(frameElement);
  if (colorScheme !== 'normal') return colorScheme;
  return (
    frameElement.ownerDocument.querySelector('meta[name=color-scheme]')?.getAttribute('content') ?? 'light'
  );
}
