// Gives the front page's snippets this site's address, and makes their Copy buttons work.
for (const snippet of document.querySelectorAll('.snippet')) {
  const [lines, button] = snippet.children;
  lines.textContent = lines.textContent.replace('dist/', new URL('dist/', location.href).href);
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(lines.textContent);
      button.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(lines);
      button.textContent = 'Selected: now copy it';
    }
  });
}
