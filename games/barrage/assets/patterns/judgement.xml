<?xml version="1.0"?>
<!-- Judgement: lasers close in, while darts keep you moving. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="aim">60</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <fire><direction type="aim">-60</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <wait>10</wait>
      <fire><direction type="aim">44</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <fire><direction type="aim">-44</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <wait>10</wait>
      <fire><direction type="aim">28</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <fire><direction type="aim">-28</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <wait>10</wait>
      <fire><direction type="aim">14</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <fire><direction type="aim">-14</direction><speed>1</speed><bullet label="laser-red"/></fire>
      <wait>10</wait>
      <fire><direction type="aim">0</direction><speed>1</speed><bullet label="laser-gold"/></fire>
      <wait>100-20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>52-22*$rank</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>14+16*$rank</times><action>
        <fire><direction type="sequence">360/(14+16*$rank)</direction><speed>1.3</speed><bullet label="dart-blue"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
