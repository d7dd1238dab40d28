export const flashcardPanelMessages = {
  lessonScore: 'Right first time: {right} of {total}',
  nextLesson: 'Next lesson',
  nextDue: 'Next review: {date}',
  restartLesson: 'Start this lesson again? What you have learnt is kept.',
};
