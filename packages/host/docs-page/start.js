const form = document.getElementById('sign-in');

/** The token stays in this page's memory. */
async function openViewer(token) {
  const response = await fetch('openapi.json', { headers: { authorization: `Bearer ${token}` } });
  const spec = await response.json();
  if (!response.ok) throw new Error(response.status === 401 ? 'That is not the token.' : spec.error.message);
  form.remove();
  const viewer = SwaggerUIBundle({
    // Only the browser knows the scheme and the prefix under which a proxy shows the host.
    spec: { ...spec, servers: [{ url: new URL('.', location.href).href.slice(0, -1) }] },
    dom_id: '#viewer',
    filter: true,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: -1,
    validatorUrl: null,
    onComplete: () => viewer.preauthorizeApiKey('token', token),
  });
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  openViewer(document.getElementById('token').value.trim()).catch((error) => {
    document.getElementById('fault').textContent = error.message;
  });
});
