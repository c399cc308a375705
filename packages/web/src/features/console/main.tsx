import '../../kit/strict-content-policy.ts';
import { render } from 'preact';
import { townName } from '../../kit/brand.tsx';
import { ignoreRepeatedPresses } from '../../kit/double-clicks.ts';
import { language } from '../../kit/language.ts';
import { App } from './app.tsx';
import { say } from './words.ts';

document.documentElement.lang = language;
document.title = say('{town} console', { town: townName() });
ignoreRepeatedPresses();
render(<App />, document.body);
