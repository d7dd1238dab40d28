// The screen round the maker. It saves without leaving the page, so that a save that fails loses nothing.
/* global jordleEditor, wp */
(() => {
  const { id, kept, editUrl, mayPublish, languages, timeZone, page, texts } = jordleEditor;
  const [frame, title, state, saveButton, draftButton, fault, shortcode, revisions] = [
    ...['maker', 'title', 'state', 'save', 'draft', 'fault', 'shortcode', 'revisions'],
  ].map((name) => document.getElementById(`jordle-${name}`));
  const overwriteButton = fault.querySelector('button');
  const PATIENCE_MS = 60_000;
  let { stored } = jordleEditor;
  let maker;
  let isSaving = false;

  const isPublished = () => stored.status === 'publish';

  /** Setting the same text again would have a screen reader say it at every key. */
  function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function draw() {
    const status = isPublished() ? texts.published : texts.draft;
    setText(state, isSaving ? texts.saving : maker?.isChanged ? texts.changed : status);
    setText(saveButton, isPublished() ? texts.update : mayPublish ? texts.publish : texts.submit);
    setText(draftButton, isPublished() ? texts.unpublish : texts.saveDraft);
    for (const button of [saveButton, draftButton]) {
      button.hidden = !maker;
      button.setAttribute('aria-disabled', isSaving);
    }
    shortcode.hidden = stored.status === 'auto-draft';
    if (!shortcode.hidden) setText(title, texts.edit);
    revisions.hidden = !stored.revisionsUrl;
    if (stored.revisionsUrl) revisions.href = stored.revisionsUrl;
  }

  function showFault(message, overwrite) {
    fault.hidden = false;
    fault.querySelector('span').textContent = message;
    overwriteButton.hidden = !overwrite;
    overwriteButton.onclick = overwrite;
  }

  /** PHP refuses JSON that holds half of a character. */
  const whole = (_, value) => (typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\ufffd') : value);

  /** Unless it overwrites, a save is refused if someone else has saved since this page last heard. */
  async function save(status, overwrites = false) {
    if (isSaving) return;
    isSaving = fault.hidden = true;
    draw();
    try {
      const taken = await maker.take(status ? status === 'publish' : isPublished());
      stored = await wp.apiFetch({
        path: `/jordle/v1/puzzles/${id}`,
        method: 'POST',
        data: { kept: JSON.stringify(taken.kept, whole), status, ...(!overwrites && { base: stored.base }) },
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      taken.markSaved(isPublished());
      history.replaceState(null, '', editUrl);
    } catch (error) {
      const overwrite = error.code === 'jordle_conflict' ? () => save(status, true) : null;
      showFault(`${texts.failed} ${error.message ?? ''}`, overwrite);
    }
    isSaving = false;
    draw();
  }

  /** Ctrl+S saves, and neither publishes nor withdraws. */
  function onKey(event) {
    if (!maker || !(event.ctrlKey || event.metaKey) || event.key !== 's') return;
    event.preventDefault();
    save();
  }

  async function start() {
    const { jordle_maker: script, document: inner } = frame.contentWindow;
    for (const page of [document, inner]) page.addEventListener('keydown', onKey);
    try {
      if (!script) throw new Error(texts.noMaker);
      maker = await script.startHosted(inner.getElementById('maker'), {
        kept: kept ? frame.contentWindow.JSON.parse(kept) : undefined,
        ...{ isPublished: isPublished(), languages, timeZone, onChange: draw },
      });
    } catch (error) {
      showFault(error.message);
    }
    draw();
  }

  // An update names no status, so that it does not undo another person's Switch to draft.
  saveButton.onclick = () => save(isPublished() ? undefined : mayPublish ? 'publish' : 'pending');
  draftButton.onclick = () => save('draft');
  addEventListener('beforeunload', (event) => maker?.isChanged && event.preventDefault());
  frame.onload = () => frame.contentDocument.getElementById('maker') && start();
  frame.srcdoc = page;
  draw();
})();
