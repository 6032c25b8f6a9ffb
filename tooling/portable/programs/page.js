const api = new URLSearchParams(location.search).get('api');

// Imported late, so that the test also hears of a connector that cannot be loaded.
const seen = await import('./tour.js').then(({ tour }) => tour(api)).catch((error) => ({ error: error.stack }));
await fetch(`${api}/seen`, { method: 'POST', body: JSON.stringify(seen) });
