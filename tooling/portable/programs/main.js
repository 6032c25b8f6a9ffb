import { tour } from './tour.js';

console.log(JSON.stringify(await tour(process.argv[2])));
