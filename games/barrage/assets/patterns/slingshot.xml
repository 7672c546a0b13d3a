<?xml version="1.0"?>
<!-- Slingshot: out, round, and at you. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>12+16*$rank</times><action>
        <fire><direction type="sequence">360/(12+16*$rank)</direction><speed>2</speed><bullet label="star-cyan"><action>
          <changeSpeed><speed>0.2</speed><term>44</term></changeSpeed>
          <wait>48</wait>
          <changeDirection><direction type="aim">-24+$rand*48</direction><term>10</term></changeDirection>
          <changeSpeed><speed>2</speed><term>50</term></changeSpeed>
        </action></bullet></fire>
      </action></repeat>
      <wait>64-18*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>70</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>10+12*$rank</times><action>
        <fire><direction type="sequence">360/(10+12*$rank)</direction><speed>0.9</speed><bullet label="pellet-pink"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
