/** Gives component tests the command `touch`: a finger lands on the first point, passes through the rest, and lifts. */
export const touchPlugin = {
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (command !== 'touch') return undefined;
    const { touchscreen } = session.browser.getPage(session.id);
    const [first, ...others] = payload;
    await touchscreen.touchStart(...first);
    for (const point of others) await touchscreen.touchMove(...point);
    await touchscreen.touchEnd();
    return true;
  },
};
