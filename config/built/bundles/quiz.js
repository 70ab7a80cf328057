/* Written by `npm run build`. Edit the sources instead. */
import{load}from"../games/live/start.js";var{canVibrate,cue,roomCue,speakers}=load("cues.js");import{load as load2}from"../games/live/start.js";var{Live,explain,live}=load2("live.js");import{load as load3}from"../games/live/start.js";load3("confetti.js");import{load as load4}from"../games/live/start.js";var{QuestionCard,optionMark}=load4("question.js");import{load as load5}from"../games/live/start.js";var{LiveScreen}=load5("screen.js");import{load as load6}from"../games/live/start.js";var{announce,finishLoading,locale,pageData,toast}=load6("page.js");var LIVE_ONLY=["seconds","teams","leaderboard","speed_bonus"];function localField(moment){return new Date(+moment-moment.getTimezoneOffset()*6e4).toISOString().
slice(0,16)}function closingDate(seconds){return new Date(seconds*1e3).toLocaleString(locale,{weekday:"short",day:"numeric",month:"short",hour:"numeric",minute:"\
2-digit"})}var ClosingInput=class extends HTMLElement{connectedCallback(){const field=this.querySelector("input");const form=field.form;const pace=form.querySelector(
"[name$=pace]");const follow=()=>{field.required=pace.value==="homework";this.closest(".field")?.toggleAttribute("hidden",!field.required);for(const name of LIVE_ONLY){
form.querySelector(`[name$=${name}]`)?.closest(".field")?.toggleAttribute("hidden",field.required)}};if(this.dataset.moment)field.value=localField(new Date(this.
dataset.moment));follow();pace.addEventListener("change",follow);form.addEventListener("formdata",({formData})=>{if(field.value)formData.set(field.name,new Date(
field.value).toISOString())})}};customElements.define("closing-input",ClosingInput);var QuizFuse=class extends HTMLElement{timer=0;connectedCallback(){this.timer=setInterval(()=>this.burn(),250);this.burn()}disconnectedCallback(){clearInterval(
this.timer)}burn(){const left=Number(this.getAttribute("until"))-live.now();const share=left/Number(this.getAttribute("seconds"));this.style.setProperty("--left",
String(Math.min(1,Math.max(0,share))))}};customElements.define("quiz-fuse",QuizFuse);var PODIUM_PLACES=3;function presentChart(chart,key){if(!chart)return null;const totals=chart.totals;const share=(count,vote)=>count/(totals[vote]||1);return{...chart,
share:chart.shares?.at(-1),twice:totals.length>1,tolerance:key?.tolerance,bars:chart.bars.map(bar=>({...bar,..."position"in bar?optionMark(bar.position):{hue:bar.
right?"green":"slate"},votes:bar.counts.map((count,vote)=>({count,share:share(count,vote),earlier:vote<totals.length-1}))}))}}var QuizScreen=class extends LiveScreen{get ready(){
return Boolean(live.view?.extras?.quiz)}present({table,extras}){const{shown,team_sizes:sizes}=extras.quiz;const{game:quiz,question}=table;return{quiz,question,options:question?.
options.map((text,position)=>({...optionMark(position),text,position})),chart:presentChart(shown.chart,question?.key),approved:extras.quiz.approved??shown.approved,
teams:shown.teams.map(team=>({...team,size:sizes?.[team.id]})),top:shown.top,podium:shown.top?.filter(rank=>rank.place<=PODIUM_PLACES),movesOnAt:quiz.stage!=="a\
sking"&&!table.paused&&table.timer,closes:quiz.closes_at&&closingDate(quiz.closes_at)}}};var QuizPhone=class extends QuizScreen{present(view){const shared=super.present(view);const{team,own}=view.extras.quiz;return{...shared,own,verdict:own?.gained?
"right":own?.gained===0?"wrong":null,team:shared.teams[team],teamChoices:shared.teams.map(each=>({...each,chosen:each.id===team}))}}happened({kind}){const{mine}=live.
view;if(kind==="asking"&&mine.can_answer)cue("turn");const gained=live.view.extras.quiz.own?.gained;if(kind==="revealed"&&typeof gained==="number")cue(gained?"g\
ain":"loss");if(kind==="finished")cue("win");const isTyping=document.activeElement?.matches("input, textarea");if(kind!=="leaderboard"&&!isTyping)scrollTo(0,0)}};
customElements.define("quiz-phone",QuizPhone);import{load as load7}from"../games/live/start.js";var{draftKey,forgetDrafts,restoreDrafts}=load7("drafts.js");import{load as load8}from"../games/live/start.js";var{inTab,onDevice}=load8("storage.js");var LONGEST_WAIT_MS=36e5;var readKey=()=>draftKey(`homework:${live.view.table.id}`);function homeworkCard(){const homework=live.view?.extras?.quiz?.homework;if(!homework)
return null;const{last,next}=homework;return last&&onDevice.get(readKey())!==last.question.number?last:next}var HomeworkCard=class extends QuestionCard{get asked(){
return homeworkCard()??{}}};var HomeworkPhone=class extends LiveScreen{timer=0;get ready(){return Boolean(live.view?.extras?.quiz)}present(){const{extras,me,table}=live.
view;const{homework}=extras.quiz;const isOpen=Boolean(homework)&&this.isAhead(homework.deadline);return{count:table.game.count,homework:isOpen&&homework,card:isOpen&&
homeworkCard(),closes:homework&&closingDate(homework.closes_at),rejoinCode:me?.rejoin_code.replace(/(...)(?=.)/g,"$1-")}}isAhead(deadline){const left=(deadline-
live.now())*1e3;clearTimeout(this.timer);if(left>0)this.timer=setTimeout(()=>this.refresh(),Math.min(left+20,LONGEST_WAIT_MS));return left>0}carryOn(){onDevice.
set(readKey(),homeworkCard().question.number);live.notify();scrollTo(0,0)}};customElements.define("homework-card",HomeworkCard);customElements.define("homework-\
phone",HomeworkPhone);
