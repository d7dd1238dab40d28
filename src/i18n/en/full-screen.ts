export const fullScreenMessages = {
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
};
