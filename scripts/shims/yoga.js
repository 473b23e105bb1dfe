// Stands in for yoga-layout, whose own entry point awaits a `fetch`, which loads all of Node's HTTP client.
import constants from 'yoga:dist/src/generated/YGEnums.js';
import image from 'yoga-image';
import { bindYoga } from './yoga-binding.js';

export default { Node: bindYoga(image), ...constants };
