// The functions of actions.js in the shape of a client, so that the tour can take them for index.js.
import { $items, $stream, addBook, connect, getBook, listBooks, watchArrivals } from './shop/actions.js';

export { unwrap } from './shop/actions.js';

export function createClient(options) {
  const connection = connect(options);
  return {
    getBook: (input) => getBook(connection, input),
    addBook: (input) => addBook(connection, input),
    listBooks: { items: () => $items(listBooks, connection) },
    watchArrivals: { stream: () => $stream(watchArrivals, connection) },
    $close: () => connection.close(),
  };
}
