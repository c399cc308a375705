import '../kit/strict-content-policy.ts';
import { render } from 'preact';
import { language } from '../kit/language.ts';
import { App } from './app.tsx';

document.documentElement.lang = language;
render(<App />, document.body);
