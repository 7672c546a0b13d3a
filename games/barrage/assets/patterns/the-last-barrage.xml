<?xml version="1.0"?>
<!-- The Last Barrage: it adds a layer every few seconds. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">10</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.35</speed><bullet label="rice-pink"/></fire>
      </action></repeat>
      <wait>15-4*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <wait>240</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>12+16*$rank</times><action>
        <fire><direction type="sequence">360/(12+16*$rank)</direction><speed>1</speed><bullet label="orb-blue"/></fire>
      </action></repeat>
      <wait>76-20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top3">
    <wait>540</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0-(24)*(3+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">24</direction><speed>1.7</speed><bullet label="star-gold"/></fire>
      </action></repeat>
      <wait>100-20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top4">
    <wait>840</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>6+4*$rank</times><action>
        <fire><direction type="sequence">360/(6+4*$rank)</direction><speed>1</speed><bullet label="laser-cyan"/></fire>
      </action></repeat>
      <wait>190</wait>
    </action></repeat>
  </action>
</bulletml>
