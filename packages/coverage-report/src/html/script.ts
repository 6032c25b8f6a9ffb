/** The page's filters. No text of the document is ever part of this script; it reads the list instead. */
export const SCRIPT = `
const form = document.querySelector('form');
const issues = Array.from(document.querySelectorAll('.issue'), (element) => ({
  element,
  text: element.textContent.toLowerCase(),
}));

function filter() {
  const chosen = new FormData(form);
  const levels = chosen.getAll('support');
  const construct = chosen.get('construct');
  const words = chosen.get('search').toLowerCase().split(' ');
  let shown = 0;
  for (const { element, text } of issues) {
    const matches =
      levels.includes(element.dataset.support) &&
      (construct === '' || construct === element.dataset.construct) &&
      words.every((word) => text.includes(word));
    element.hidden = !matches;
    if (matches) shown += 1;
  }
  document.querySelector('#shown').textContent =
    shown === 0 ? 'No issue matches these filters.' : 'Showing ' + shown + ' of ' + issues.length;
}

if (form) {
  form.hidden = false;
  form.addEventListener('input', filter);
  form.addEventListener('submit', (event) => event.preventDefault());
  // Going back to the page restores the fields without an input event.
  addEventListener('pageshow', filter);
}
`;
