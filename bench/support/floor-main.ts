// The floor, started from TypeScript as Strayshot is in a checkout.

import './floor.js';
