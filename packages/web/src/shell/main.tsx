import '../kit/strict-content-policy.ts';
import { render } from 'preact';
import { ignoreRepeatedPresses } from '../kit/double-clicks.ts';
import { language } from '../kit/language.ts';
import { App } from './app.tsx';

document.documentElement.lang = language;
ignoreRepeatedPresses();
render(<App />, document.body);
