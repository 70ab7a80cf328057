/* Written by `npm run build`. Edit the sources instead. */
import{load}from"../games/live/start.js";var{LiveScreen}=load("screen.js");import{load as load2}from"../games/live/start.js";var{iconShapes}=load2("widgets.js");function cardFace({cards,kinds},number){const card=cards[number];return{...card,id:number,kind:kinds[card.kind]}}function tally({cards,kinds},hand2){return kinds.
map((kind,index)=>{const count=hand2.filter(number=>cards[number].kind===index).length;return{...kind,count,held:count>0}})}function fullName({state,name}){return state?
`${name} (${state})`:name}function squareType({dots},square){if(square===0)return"start";if(square===dots.length-1)return"last";return dots[square]===null?"gree\
n":"red"}function players({table:{game,seats,seat:own},me}){return game.players.map((player,seat)=>({...seats[seat],...player,you:Boolean(me)&&seat===own,acting:seat===
game.turn}))}function choices(prompt,players2){const faceDown=prompt?.kind==="take"?prompt.detail.cards:0;return{targets:prompt?.kind==="target"?prompt.detail.seats.
map(seat=>players2[seat]):[],faceDown:Array.from({length:faceDown},(_,place)=>({place,number:place+1})),maySwap:prompt?.kind==="red_dot"&&prompt.detail.may_swap,
mayPickFirst:prompt?.kind==="pick_first"||prompt?.kind==="roll"&&prompt.detail.may_pick_first}}function question({game:{question:question2,rapid,turn,reader}},players2){
return{questionIsUp:Boolean(question2),readsAloud:players2[reader].you&&!players2[turn].bot,waitingFor:question2?.waiting.map(seat=>players2[seat].label).join("\
, "),forfeits:rapid&&players2[turn].cards>0,mayRuleRight:question2?.outcome!=="right",mayRuleWrong:question2?.outcome==="right"||question2?.contestable}}function hand({
game},catalog){const scorecard=game.hand?tally(catalog,game.hand):[];const newestFirst=(game.hand??[]).map(number=>({...cardFace(catalog,number),spare:scorecard[catalog.
cards[number].kind].count>1})).reverse();return{scorecard,kindsHeld:scorecard.filter(({held})=>held).length,hand:newestFirst,newest:newestFirst.at(0)}}function ending({
game,result},catalog,players2){const winners=players2.filter(({seat})=>result?.winners.includes(seat));return{winners,winnerNames:winners.map(fullName).join(", "),
youWon:winners.some(({you})=>you),youWonAlone:winners.every(({you})=>you),standings:(game.standings??[]).map(row=>({...players2[row.seat],...row,fullName:fullName(
players2[row.seat]),tally:tally(catalog,row.hand),hand:row.hand.map(number=>cardFace(catalog,number))}))}}function described(event,{seats,seat},catalog){const{id,
kind}=event;const hasSeat=kind!=="fresh_deck"&&kind!=="last_round"&&kind!=="ended";const other=kind==="took"?event.victim:kind==="picked_first"?event.first:null;
const card=kind==="drew"||kind==="took"||kind==="swapped"?event.card:void 0;return{id,kind,who:hasSeat?seats[event.seat].label:null,whom:other===null?null:seats[other].
label,lost:kind==="took"&&event.victim===seat,card:card===void 0?null:cardFace(catalog,card),why:kind==="drew"?event.why:null,face:kind==="rolled"?event.face:null,
square:kind==="rolled"&&event.face?squareType(catalog,event.position):null,outcome:kind==="answered"?event.outcome:null,correct:kind==="verdict"?event.correct:null}}var WIDTH=800;var ROW_GAP=128;var SQUARES_A_ROW=9;var SIDE=48;var TOP=84;var BOTTOM=68;var SWAY=11;var SAMPLES=24;function layRoad(squares){const rows=Math.max(
2,Math.ceil(squares/SQUARES_A_ROW));const points=Array.from({length:rows},(_,row)=>rowPoints(row,row<rows-1)).flat();return{path:`M${points.map(({x,y})=>`${x.toFixed(
1)} ${y.toFixed(1)}`).join("L")}`,spots:spacedEvenly(points,squares),height:TOP+(rows-1)*ROW_GAP+BOTTOM}}function rowPoints(row,bends){const radius=ROW_GAP/2;const[
left,right,y]=[SIDE+radius,WIDTH-SIDE-radius,TOP+row*ROW_GAP];const shares=Array.from({length:SAMPLES+1},(_,sample)=>sample/SAMPLES);const stretch=shares.map(share=>({
x:left+share*(right-left),y:y+SWAY*Math.sin(3*Math.PI*share)*Math.sin(Math.PI*share)*1.4}));const bend=shares.slice(1).map(share=>({x:right+radius*Math.sin(Math.
PI*share),y:y+radius*(1-Math.cos(Math.PI*share))}));const points=[...row?[]:[{x:SIDE+radius/2,y}],...stretch,...bends?bend.slice(0,-1):[{x:right+radius/2,y}]];return row%
2?points.map(point=>({...point,x:WIDTH-point.x})):points}function spacedEvenly(points,count){let total=0;const legs=points.slice(1).map((to,index)=>{const from=points[index]??
to;const length=Math.hypot(to.x-from.x,to.y-from.y);total+=length;return{from,to,length,end:total}});return Array.from({length:count},(_,spot)=>{const along=total*
(spot/(count-1));const{from,to,length,end}=legs.find(leg=>leg.end>=along);const short=(end-along)/length;return{x:Math.round(to.x-short*(to.x-from.x)),y:Math.round(
to.y-short*(to.y-from.y))}})}var DIE_MS=550;var HOP_MS=190;var HOP_HEIGHT=26;var CROWD_RADIUS=28;var CROWDED_SIZE=.7;var STRETCH_HEIGHT=ROW_GAP+12;var reducedMotion=matchMedia("(prefers-red\
uced-motion: reduce)");var RoadBoard=class extends LiveScreen{road=layRoad(2);positions=[];get ready(){return Boolean(this.view?.table?.game.players&&this.live.
catalog.dots)}present({table:{game,seats}}){const{catalog}=this.live;const{dots,kinds}=catalog;if(this.road.spots.length!==dots.length)this.road=layRoad(dots.length);
const squares=dots.map((kind,number)=>({...this.spot(number),number,kind:kind===null?null:kinds[kind],type:squareType(catalog,number)}));const positions=game.players.
map(player=>player.position);const pieces=positions.map((position,seat)=>({...seats[seat],...this.standingPlace(positions,seat),key:seat,square:squares[position],
acting:seat===game.turn}));const centred=this.spot(positions[game.turn]??0).y-STRETCH_HEIGHT/2;return{path:this.road.path,squares,redDots:squares.filter(square=>square.
kind),lastSquare:dots.length-1,pieces:pieces.sort((one,other)=>Number(one.acting)-Number(other.acting)),pan:game.question?-centred:0}}refresh(){super.refresh();
if(!this.ready)return;const{players:players2,question:question2}=this.view.table.game;const height=question2?STRETCH_HEIGHT:this.road.height;this.querySelector(
"svg")?.setAttribute("viewBox",`0 0 ${WIDTH} ${height}`);for(const group of this.querySelectorAll("[data-icon]")){const{icon="",drawn}=group.dataset;if(icon!==drawn)
group.replaceChildren(...iconShapes(icon));group.dataset.drawn=icon}this.positions=players2.map(({position},seat)=>{this.travel(seat,this.positions[seat]??position,
position);return position})}spot(square){return this.road.spots[square]??{x:0,y:0}}standingPlace(positions,seat){const crowd=positions.flatMap((position,other)=>position===
positions[seat]?other:[]);const{x,y}=this.spot(positions[seat]??0);const angle=2*Math.PI*crowd.indexOf(seat)/crowd.length;const radius=crowd.length>1?CROWD_RADIUS+
crowd.length:0;return{x:Math.round(x-radius*Math.cos(angle)),y:Math.round(y-radius*Math.sin(angle)),size:crowd.length>3?CROWDED_SIZE:1}}travel(seat,from,to){if(to<=
from||reducedMotion.matches)return;const frames=[];for(let square=from;square<to;square++){const[here,next]=[this.spot(square),this.spot(square+1)];frames.push(
here,{x:(here.x+next.x)/2,y:(here.y+next.y)/2-HOP_HEIGHT})}const keyframes=frames.map(({x,y},frame)=>({transform:`translate(${x}px, ${y}px)`,offset:frame/frames.
length}));const timing={delay:DIE_MS,duration:(to-from)*HOP_MS};this.querySelector(`[data-seat="${seat}"]`)?.animate(keyframes,{...timing,fill:"backwards"})}};customElements.
define("hv-board",RoadBoard);import{load as load3}from"../games/live/start.js";var{canVibrate,cue,roomCue,speakers}=load3("cues.js");import{load as load4}from"../games/live/start.js";var{draftKey,forgetDrafts,restoreDrafts}=load4("drafts.js");import{load as load5}from"../games/live/start.js";var{inTab,onDevice}=load5("storage.js");var MOMENT_MS=3200;var NEWS_LINES=3;var NEWS=["picked_first","rolled","skipped","answered","asked_again","disputed","drew","took","swapped","fresh_deck","rapid_\
round","bot_sat","bot_left"];function isNews(event){return event.kind==="verdict"?event.by==="teacher":NEWS.includes(event.kind)}var HighValueScreen=class extends LiveScreen{moment=null;thrown=null;lastRollId=0;scrolledFor="";get ready(){
return Boolean(this.view?.table?.game.players&&this.live.catalog.dots)}get handHidden(){return Boolean(onDevice.get(draftKey("hand-hidden")))}present(view){const{
table,me}=view;const{game,seats,seat,events}=table;const{catalog}=this.live;const prompt=me&&seat!==null&&!seats[seat].bot?table.prompt:null;const players2=players(
view);const dot=catalog.dots[players2[game.turn].position];const news=events.filter(isNews).slice(game.question?-1:-NEWS_LINES);this.lastRollId=events.filter(({
kind})=>kind==="rolled").at(-1)?.id??this.lastRollId;return{game,prompt,players:players2,player:players2[game.turn],reader:players2[game.reader],actor:players2[game.
theft?.taker??game.turn],victim:game.theft&&players2[game.theft.victim],dotKind:dot===null?null:catalog.kinds[dot],die:game.die===null?null:{id:this.lastRollId,
face:game.die},news:news.map(event=>described(event,table,catalog)),thrown:this.thrown,moment:this.moment,handHidden:this.handHidden,...choices(prompt,players2),
...question(table,players2),...hand(table,catalog),...ending(table,catalog,players2)}}refresh(){super.refresh();if(this.ready)this.scrollToNews(this.view.table)}scrollToNews({
id,game,question:question2,seat,seats}){const showing=[id,game.turn,question2?.number,question2?.revealed,Boolean(game.standings)].join();const changed=this.scrolledFor&&
showing!==this.scrolledFor;this.scrolledFor=showing;if(!changed||!this.view.me)return;if(question2&&!question2.revealed&&!question2.spoken&&game.reader===seat&&
!seats[game.turn].bot)cue("turn");requestAnimationFrame(()=>{const card=question2?.revealed&&this.querySelector("question-card")?.getBoundingClientRect();const dock=this.
querySelector(".dock")?.getBoundingClientRect();if(card&&dock)scrollBy(0,Math.max(0,card.bottom-dock.top));else scrollTo(0,0)})}happened(event){const{table}=this.
view;if(event.kind==="rolled"&&event.seat===table.seat)cue("roll");if(event.kind==="ended")cue(event.winners.some(seat=>seat===table.seat)?"win":"step");if(table.
result)return;const described2=described(event,table,this.live.catalog);if(event.kind==="rolled")this.throwDie(event);if(event.kind==="rapid_round")cue("fanfare");
if(described2.card)cue(described2.lost?"loss":"gain");const isMoment=described2.card?described2.why!=="red_dot":event.kind==="took"||event.kind==="rapid_round";
if(isMoment)this.showLarge(described2)}throwDie({id,face}){this.thrown={id,face};this.refresh()}showLarge(moment){this.moment=moment;setTimeout(()=>{if(this.moment===
moment)this.moment=null;this.refresh()},MOMENT_MS);this.refresh()}toggleHand(){onDevice.set(draftKey("hand-hidden"),this.handHidden?null:true)}};customElements.
define("hv-screen",HighValueScreen);
