// The least that an Ink app can be, unbundled: a baseline for start-up.
import { render, Text } from 'ink';
import { createElement } from 'react';

render(createElement(Text, null, 'ready'));
