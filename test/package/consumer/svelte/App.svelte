<script lang="ts">
  let heard = $state('');
  const onGuess = (event: HTMLElementEventMap['jordle-guess']) => (heard = event.detail.marks);
  const onEnd = (event: HTMLElementEventMap['concentration-end']) => (heard = `${event.detail.moves} move`);
</script>

<jordle-game words={['otter']} max-guesses={3} skip-welcome onjordle-guess={onGuess}></jordle-game>
<concentration-board pairs={[['chien', 'dog']]} previewSeconds={0} skipWelcome={true} onconcentration-end={onEnd}
></concentration-board>
<output>{heard}</output>
