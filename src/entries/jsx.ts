// `import 'jordle/jsx'` types the tags for React 19. It has no code.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Tags } from './props.js';

/** React 19 listens for `name` on a custom element that has an `onname` prop. */
type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };

type JordleElements = {
  [Tag in keyof Tags]: DetailedHTMLProps<HTMLAttributes<Tags[Tag][0]>, Tags[Tag][0]> &
    Tags[Tag][1] &
    Listeners<Tags[Tag][2]>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements extends JordleElements {}
  }
}
