export const practiceMessages = {
  practiseMissed: 'Practise the ones I missed',
};
