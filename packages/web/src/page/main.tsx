import '../shared/strict-content-policy.ts';
import { render } from 'preact';
import { language } from '../shared/language.ts';
import { App } from './app.tsx';

document.documentElement.lang = language;
render(<App />, document.body);
