/* Written by `npm run build`. Edit the sources instead. */
import{load}from"../games/live/start.js";var{canVibrate,cue,roomCue,speakers}=load("cues.js");import{load as load2}from"../games/live/start.js";load2("confetti.js");import{load as load3}from"../games/live/start.js";var{Live,explain,live}=load3("live.js");import{load as load4}from"../games/live/start.js";var{QuestionCard,optionMark}=load4("question.js");import{load as load5}from"../games/live/start.js";var{LiveScreen}=load5("screen.js");import{load as load6}from"../games/live/start.js";var{announce,finishLoading,locale,pageData,toast}=load6("page.js");var LIVE_ONLY=["seconds","teams","leaderboard","speed_bonus"];function localField(moment){return new Date(+moment-moment.getTimezoneOffset()*6e4).toISOString().
slice(0,16)}function closingDate(seconds){return new Date(seconds*1e3).toLocaleString(locale,{weekday:"short",day:"numeric",month:"short",hour:"numeric",minute:"\
2-digit"})}var ClosingInput=class extends HTMLElement{connectedCallback(){const field=this.querySelector("input");const form=field.form;const pace=form.querySelector(
"[name$=pace]");const showFields=()=>{field.required=pace.value==="homework";this.closest(".field")?.toggleAttribute("hidden",!field.required);for(const name of LIVE_ONLY){
form.querySelector(`[name$=${name}]`)?.closest(".field")?.toggleAttribute("hidden",field.required)}};if(this.dataset.moment)field.value=localField(new Date(this.
dataset.moment));showFields();pace.addEventListener("change",showFields);form.addEventListener("formdata",({formData})=>{if(field.value)formData.set(field.name,
new Date(field.value).toISOString())})}};customElements.define("closing-input",ClosingInput);var QuizTimerBar=class extends HTMLElement{timer=0;connectedCallback(){this.timer=setInterval(()=>this.draw(),250);this.draw()}disconnectedCallback(){clearInterval(
this.timer)}draw(){const left=Number(this.getAttribute("until"))-live.now();const share=left/Number(this.getAttribute("seconds"));this.style.setProperty("--left",
String(Math.min(1,Math.max(0,share))))}};customElements.define("quiz-timer-bar",QuizTimerBar);var PODIUM_PLACES=3;function presentChart(chart,key){if(!chart)return null;const{totals}=chart;return{...chart,share:chart.shares?.at(-1)??null,hasSecondVote:totals.
length>1,tolerance:key?.tolerance,bars:chart.bars.map(bar=>({...bar,...bar.position===void 0?{letter:null,hue:bar.right?"green":"slate"}:optionMark(bar.position),
votes:bar.counts.map((count,vote)=>({count,share:count/(totals[vote]||1),earlier:vote<totals.length-1}))}))}}function presentQuiz({table,extras}){const{shown}=extras.
quiz;const room="team_sizes"in extras.quiz?extras.quiz:null;const{game:quiz,question}=table;return{quiz,question,options:question?.options.map((text,position)=>({
...optionMark(position),text,position})),chart:presentChart(shown.chart,question?.key),approved:room?room.approved:shown.approved,teams:shown.teams.map(team=>({
...team,size:room?.team_sizes[team.id]})),top:shown.top,podium:shown.top?.filter(rank=>rank.place<=PODIUM_PLACES),movesOnAt:quiz.stage==="asking"||table.paused?
null:table.timer,closes:quiz.closes_at&&closingDate(quiz.closes_at)}}var QuizScreen=class extends LiveScreen{get ready(){return Boolean(live.view?.extras?.quiz)}};var SHORTEST_STREAK=2;var studentPart=({extras})=>"own"in extras.quiz?extras.quiz:null;var QuizPhone=class extends QuizScreen{present(view){const shared=presentQuiz(
view);const{team,own,homework}=studentPart(view)??{};return{...shared,own,homework,hasStreak:(own?.streak??0)>=SHORTEST_STREAK,verdict:own?.gained?"right":own?.
gained===0?"wrong":null,team:shared.teams.find(each=>each.id===team),teamChoices:shared.teams.map(each=>({...each,chosen:each.id===team}))}}happened({kind}){if(kind===
"asking"&&this.view.mine?.can_answer)cue("turn");const gained=studentPart(this.view)?.own?.gained;if(kind==="revealed"&&typeof gained==="number")cue(gained?"gai\
n":"loss");if(kind==="finished")cue("win");const isTyping=document.activeElement?.matches("input, textarea");if(kind!=="leaderboard"&&!isTyping)scrollTo(0,0)}};
customElements.define("quiz-phone",QuizPhone);import{load as load7}from"../games/live/start.js";var{draftKey,forgetDrafts,restoreDrafts}=load7("drafts.js");import{load as load8}from"../games/live/start.js";var{inTab,onDevice}=load8("storage.js");var LONGEST_WAIT_MS=36e5;var lastReadKey=tableId=>draftKey(`homework:${tableId}`);function ownHomework(){const part=live.view?.extras?.quiz;return part&&"homewo\
rk"in part?part.homework:null}function currentCard(){const homework=ownHomework();if(!homework)return null;const{last,next}=homework;const{table}=live.view;return last&&
onDevice.get(lastReadKey(table.id))!==last.question.number?last:next}var HomeworkCard=class extends QuestionCard{get asked(){return currentCard()??{question:null,
mine:null}}};var HomeworkPhone=class extends QuizScreen{timer=0;present({table}){const own=ownHomework();const homework=own&&this.isAhead(own.deadline)?own:null;
return{count:table.game.count,homework,card:homework&&currentCard(),closes:homework&&closingDate(homework.closes_at)}}isAhead(deadline){const left=(deadline-live.
now())*1e3;clearTimeout(this.timer);if(left>0)this.timer=setTimeout(()=>this.refresh(),Math.min(left+20,LONGEST_WAIT_MS));return left>0}carryOn(){onDevice.set(lastReadKey(
this.view.table.id),currentCard()?.question.number);live.notify();scrollTo(0,0)}};customElements.define("homework-card",HomeworkCard);customElements.define("hom\
ework-phone",HomeworkPhone);
