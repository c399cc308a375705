import '../../kit/strict-content-policy.ts';
import { render } from 'preact';
import { townName } from '../../kit/brand.tsx';
import { ignoreRepeatedPresses } from '../../kit/double-clicks.ts';
import { language, t } from '../../kit/language.ts';
import { App } from './app.tsx';

document.documentElement.lang = language;
document.title = t('{town} console', { town: townName() });
ignoreRepeatedPresses();
render(<App />, document.body);
