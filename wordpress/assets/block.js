// The block in the editor. Its title and attributes come from includes/block.php, which also renders it.
/* global jordleBlock, wp */
(() => {
  const { previewUrl, newUrl, games, texts } = jordleBlock;
  const { InspectorControls, useBlockProps } = wp.blockEditor;
  const { ExternalLink, Notice, PanelBody, Placeholder, SelectControl } = wp.components;
  const { createElement: h, useEffect, useState } = wp.element;

  /** Asks again when the window comes back, since a puzzle is made in another tab. */
  function usePuzzles() {
    const [found, setFound] = useState({ puzzles: [] });
    useEffect(() => {
      let isWanted = true;
      const load = () =>
        wp.apiFetch({ path: '/jordle/v1/puzzles' }).then(
          (puzzles) => isWanted && setFound({ puzzles }),
          ({ message }) => isWanted && setFound(({ puzzles }) => ({ puzzles, fault: message })),
        );
      const onReturn = () => document.hidden || load();
      load();
      document.addEventListener('visibilitychange', onReturn);
      return () => {
        isWanted = false;
        document.removeEventListener('visibilitychange', onReturn);
      };
    }, []);
    return found;
  }

  function Edit({ attributes: { id, game = '' }, setAttributes, isSelected }) {
    const { puzzles, fault } = usePuzzles();
    const chosen = puzzles.find((puzzle) => puzzle.id === id);
    const link = (href, text) => href && h('p', null, h(ExternalLink, { href }, text));
    const puzzleChoice = h(
      'div',
      null,
      fault && h(Notice, { status: 'error', isDismissible: false }, fault),
      h(SelectControl, {
        label: texts.puzzle,
        value: chosen?.id ?? '',
        options: [{ id: '', name: texts.choose }, ...puzzles].map(({ id, name }) => ({
          value: id,
          label: name,
        })),
        onChange: (value) => setAttributes({ id: Number(value) || undefined }),
      }),
    );
    const gameChoice = h(SelectControl, {
      label: texts.game,
      value: game,
      options: Object.entries(games).map(([value, label]) => ({ value, label })),
      onChange: (value) => setAttributes({ game: value || undefined }),
    });
    const preview = h('iframe', {
      // Loads again once the puzzle has been edited.
      key: chosen?.changedAt,
      title: texts.preview,
      src: wp.url.addQueryArgs(previewUrl, { id, game }),
      // The first click selects the block.
      style: {
        display: 'block',
        width: '100%',
        height: 600,
        border: 0,
        pointerEvents: isSelected ? 'auto' : 'none',
      },
    });
    const create = link(newUrl, texts.create);
    return h(
      'div',
      useBlockProps(),
      id &&
        h(
          InspectorControls,
          null,
          h(PanelBody, null, puzzleChoice, gameChoice, link(chosen?.editUrl, texts.edit), create),
        ),
      id
        ? preview
        : h(
            Placeholder,
            { icon: 'screenoptions', label: 'Jordle', isColumnLayout: true },
            puzzleChoice,
            create,
          ),
    );
  }

  wp.blocks.registerBlockType('jordle/game', { edit: Edit, save: () => null });
})();
