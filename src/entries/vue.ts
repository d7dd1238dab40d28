// `import 'jordle/vue'` types the tags for Vue 3 templates. It has no code.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Tags } from './props.js';

type Camel<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Tail>}`
  : Name;

/** Vue's checker looks for `@jordle-end` as `onJordleEnd`. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Capitalize<Camel<Name>>}`]?: (event: Events[Name]) => void;
};

type JordleComponents = {
  [Tag in keyof Tags]: new () => Tags[Tag][0] & {
    $props: HTMLAttributes & PublicProps & Tags[Tag][1] & Listeners<Tags[Tag][2]>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends JordleComponents {}
}
