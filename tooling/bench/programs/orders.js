/** An order with this many lines. With one it is 300 bytes of JSON, and with eight 1 KB. */
export const order = (id, lines = 1) => ({
  id,
  status: 'paid',
  placedAt: '2024-05-01T12:00:00Z',
  note: id % 2 ? null : 'Leave it with the neighbour',
  customer: { name: `Customer ${id}`, email: `customer${id}@example.com` },
  lines: Array.from({ length: lines }, (_, line) => ({
    sku: `SKU-${id}-${line}`,
    title: `Volume ${line + 1} of the collected works`,
    quantity: line + 1,
    price: 19.99,
    gift: false,
  })),
});

/** This many orders of three lines make 5 MB. */
export const LISTED = 10_000;

/** The first id of the list that has large ones. */
export const LARGE_ID = 2n ** 60n + 1n;
