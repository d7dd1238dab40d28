import type { ReportState } from '../state.js';
import { addHandIns } from './add.js';

/** A copied page may show its links shortened, and hold them whole only in its markup. */
function pastedText(data: DataTransfer): string {
  const text = data.getData('text/plain');
  const page = new DOMParser().parseFromString(data.getData('text/html'), 'text/html');
  const hidden = [...page.links].map(({ href }) => href).filter((href) => !text.includes(href));
  return [text, ...hidden].join('\n');
}

/** Takes hand-ins from the address, and from what is dropped or pasted anywhere on the page. */
export function listen(state: ReportState): void {
  const isForField = ({ target }: Event): boolean =>
    target instanceof HTMLTextAreaElement && target.id !== 'links';
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data || (isForField(event) && data.types.includes('text/plain'))) return;
    const text = pastedText(data);
    // Cells copied from a spreadsheet come with a picture of them.
    const isText = !data.files.length || (event.type === 'paste' && /r\d+-e/.test(text));
    event.preventDefault();
    void addHandIns(state, isText ? [text] : [...data.files]);
  };
  /** The fragment goes, so that the pupil's results do not stay in the address. */
  const openFragment = (): void => {
    if (!/^#r\d/.test(location.hash)) return;
    void addHandIns(state, [location.hash]);
    history.replaceState(null, '', location.pathname + location.search);
  };
  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('hashchange', openFragment);
  openFragment();
}
