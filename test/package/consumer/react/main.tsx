import 'jordle';
import 'jordle/jsx';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [heard, setHeard] = useState('');
  return (
    <>
      <jordle-game
        words={['otter']}
        maxGuesses={3}
        skipWelcome
        onjordle-guess={(event) => setHeard(event.detail.marks)}
      />
      <concentration-board
        pairs={[['chien', 'dog']]}
        previewSeconds={0}
        skipWelcome
        onconcentration-end={(event) => setHeard(`${event.detail.moves} move`)}
      />
      <output>{heard}</output>
    </>
  );
}

// @ts-expect-error -- there is no such mode
export const wrong = <jordle-game mode="weekly" />;

createRoot(document.querySelector('#app')!).render(<App />);
