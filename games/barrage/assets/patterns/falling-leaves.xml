<?xml version="1.0"?>
<!-- Falling Leaves: leaves that drift from side to side. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">110+$rand*140</direction><speed>0.8+$rand*0.6</speed><bullet label="rice-gold"><action>
        <wait>30</wait>
        <changeDirection><direction type="absolute">155</direction><term>40</term></changeDirection>
        <wait>50</wait>
        <changeDirection><direction type="absolute">205</direction><term>50</term></changeDirection>
        <wait>60</wait>
        <changeDirection><direction type="absolute">165</direction><term>50</term></changeDirection>
      </action></bullet></fire>
      <wait>6-4*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>100</wait>
      <fire><direction type="aim">0</direction><speed>1.4-0.2</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>2+4*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="orb-red"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
